// MessageChannel, MessagePort, BroadcastChannel and their event.

const { ArrayPrototypeFilter, ArrayPrototypeIncludes, ObjectDefineProperties, ReflectConstruct, SafeWeakMap } =
  primordials;
const binding = internalBinding('messaging');
const { coded } = require('internal/errors');
const { Event, EventTarget, dispatch, stateOf } = require('internal/event_target');
const { NodeEventTarget, defineHandler } = require('internal/node_event_target');
const { exposeInterface, kInspect, requireArguments } = require('internal/webidl');
const { transferListOf } = require('internal/thread/clone');
const { Endpoint } = require('internal/thread/endpoint');
const hosts = require('internal/thread/hosts');

const ports = new SafeWeakMap(); // each MessagePort with its endpoint
const broadcasters = new SafeWeakMap();

const inspect = (value, options) => require('internal/util/inspect').inspect(value, options);
const domException = (message, name) => new (require('internal/dom_exception').DOMException)(message, name);

function checkPort(port, name) {
  if (ports.has(port)) return port;
  throw coded('/message-init', `Expected eventInitDict.${name} ("${inspect(port)}") to be an instance of MessagePort`);
}

let fillEvent;

class MessageEvent extends Event {
  #data;
  #origin;
  #lastEventId;
  #source;
  #ports;

  constructor(type, init = undefined) {
    requireArguments(arguments, 'type');
    super(type, init);
    const { data = null, origin = '', lastEventId = '', source = null, ports: list = [] } = init ?? {};
    if (typeof list?.[Symbol.iterator] !== 'function') {
      throw coded('/message-init', `eventInitDict.ports (${inspect(list)}) is not iterable`);
    }
    this.#origin = `${origin}`;
    this.#lastEventId = `${lastEventId}`;
    this.#source = source === null ? null : checkPort(source, 'source');
    fillEvent(this, data, Array.from(list, (port, i) => checkPort(port, `ports[${i}]`)));
  }

  static {
    fillEvent = (event, data, list) => {
      event.#data = data;
      event.#ports = Object.freeze(list);
      return event;
    };
  }

  get data() { return this.#data; }

  get origin() { return this.#origin; }

  get lastEventId() { return this.#lastEventId; }

  get source() { return this.#source; }

  get ports() { return this.#ports; }
}
exposeInterface(MessageEvent);

// What an endpoint tells becomes events on target.
function connect(end, target, onClose) {
  const emit = (type, data, objects) => dispatch(target, type, data,
    () => fillEvent(new MessageEvent(type), data, ArrayPrototypeFilter(objects, (object) => ports.has(object))));
  return new Endpoint(end, {
    onMessage: (data, objects) => emit('message', data, objects),
    onMessageError: (error) => emit('messageerror', error, []),
    onClose,
  });
}

function endpointOf(table, object, name) {
  if (!table.has(object)) throw coded('ERR_INVALID_THIS', name);
  return table.get(object);
}

const portEnd = (port) => endpointOf(ports, port, 'MessagePort');

function MessagePort() { throw coded('ERR_CONSTRUCT_CALL_INVALID'); }
Object.setPrototypeOf(MessagePort, NodeEventTarget);
Object.setPrototypeOf(MessagePort.prototype, NodeEventTarget.prototype);
ObjectDefineProperties(MessagePort.prototype, Object.getOwnPropertyDescriptors({
  postMessage(value, transfer = undefined) {
    if (arguments.length === 0) throw coded('ERR_MISSING_ARGS/postMessage');
    const list = transferListOf(transfer);
    if (ArrayPrototypeIncludes(list, this) && portEnd(this).open) {
      throw domException('Transfer list contains source port', 'DataCloneError');
    }
    portEnd(this).post(value, list);
    return portEnd(this).open || undefined;
  },
  start() { portEnd(this).start(); },
  close(callback = undefined) {
    if (typeof callback === 'function') this.once('close', callback);
    portEnd(this).close();
  },
  ref() { portEnd(this).ref(true); },
  unref() { portEnd(this).ref(false); },
  hasRef() { return portEnd(this).referenced; },
  [kInspect](depth, options) {
    if (!ports.has(this) || (depth !== null && depth < 0)) return this;
    const { active, referenced: refed } = ports.get(this);
    return `MessagePort [EventTarget] ${inspect(active ? { active, refed } : { active }, options)}`;
  },
}));

const PORT = {
  module: 'internal/thread/messaging',
  objection: (port) => !ports.get(port).open && 'MessagePort in transfer list is already detached',
  move: (port) => ports.get(port).move(),
};

// Makes the port for one end of a channel.
function unpack(end) {
  const port = ReflectConstruct(NodeEventTarget, [], MessagePort);
  const endpoint = connect(end, port, () => dispatch(port, 'close', undefined, () => new Event('close')));
  stateOf(port).onFirstOrLast = (type, listening) => type === 'message' && endpoint.listen(listening);
  ports.set(port, endpoint);
  hosts.set(port, PORT);
  return port;
}

function MessageChannel() {
  if (!new.target) throw coded('ERR_CONSTRUCT_CALL_REQUIRED');
  const ends = binding.channel();
  this.port1 = unpack(ends[0]);
  this.port2 = unpack(ends[1]);
}

const broadcastEnd = (channel) => endpointOf(broadcasters, channel, 'BroadcastChannel');

class BroadcastChannel extends EventTarget {
  #name;

  constructor(name) {
    requireArguments(arguments, 'name');
    super();
    this.#name = `${name}`;
    const endpoint = connect(binding.join(`broadcast:${this.#name}`), this);
    broadcasters.set(this, endpoint);
    endpoint.listen(true);
  }

  get name() { return broadcastEnd(this) && this.#name; }

  postMessage(message) {
    const endpoint = broadcastEnd(this);
    requireArguments(arguments, 'message');
    if (!endpoint.open) throw domException('BroadcastChannel is closed.', 'InvalidStateError');
    endpoint.post(message);
  }

  close() {
    broadcastEnd(this).listen(false);
    broadcastEnd(this).close();
  }

  ref() {
    broadcastEnd(this).ref(true);
    return this;
  }

  unref() {
    broadcastEnd(this).ref(false);
    return this;
  }

  [kInspect](depth, options) {
    const { open } = broadcastEnd(this);
    if (depth !== null && depth < 0) return 'BroadcastChannel';
    return `BroadcastChannel ${inspect({ name: this.#name, active: open }, options)}`;
  }
}
exposeInterface(BroadcastChannel);

for (const { prototype } of [MessagePort, BroadcastChannel]) {
  defineHandler(prototype, 'message');
  defineHandler(prototype, 'messageerror');
}

function receiveMessageOnPort(port) {
  const endpoint = ports.get(port) ?? broadcasters.get(port);
  if (endpoint === undefined) throw coded('ERR_INVALID_ARG_TYPE/port');
  return endpoint.receive();
}

function moveMessagePortToContext(port) {
  if (!ports.has(port)) throw coded('ERR_INVALID_ARG_TYPE/port');
  if (!ports.get(port).open) throw coded('ERR_CLOSED_MESSAGE_PORT');
  throw require('internal/errors').unsupported('worker_threads.moveMessagePortToContext');
}

module.exports = {
  BroadcastChannel, MessageChannel, MessageEvent, MessagePort, moveMessagePortToContext, receiveMessageOnPort, unpack,
};
