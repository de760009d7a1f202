// The objects that cloning does not copy by their properties, each with its type. A type names a `module`, whose
// `unpack` makes the object again from what one of these gave:
//   copy(object)    a value that is cloned in the object's place
//   share(object)   a value of Go's that both realms then hold
//   move(object)    the same, but only from a transfer list, and the object is unusable afterwards; if
//                   `objection(object)` gives a sentence, it cannot be moved now
// A type with none of them is that of an object which cannot be cloned. An ArrayBuffer that is here cannot be moved.
module.exports = new primordials.SafeWeakMap();
