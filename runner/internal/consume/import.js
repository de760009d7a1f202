// Apart from the consumer, since old versions of Node cannot parse it.
module.exports = async (specifier) => ({ exported: await import(specifier) });
