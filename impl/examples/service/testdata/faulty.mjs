// The example's plugin, except that some items make it go wrong.
import { price } from 'app:catalog';
import * as sound from './sound.mjs';

const deep = () => deep() + 1;

const faults = {
  'throw': () => null.total,
  'spin': () => { for (;;); },
  'overflow': deep,
  'reject': () => price('tea').then(() => Promise.reject(new Error('rejected'))),
  'hang': () => new Promise((done) => setTimeout(done, 1e9)),
  'late-overflow': () => price('tea').then(deep),
  'uncaught': () => new Promise(() => setTimeout(() => { throw new Error('from a timer'); })),
};

export const quote = (order) => (faults[order.item] ?? sound.quote)(order);
