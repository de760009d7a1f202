// Apart from the consumer, since old versions of Node cannot parse it.
module.exports = async (specifier) => ({ value: await import(specifier) });
