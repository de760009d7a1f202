// What a user of the service would write: an ES module that calls an asynchronous function of the host's.
import { price } from 'app:catalog';

export async function quote({ item, count }) {
  if (count < 1) throw Object.assign(new RangeError('the count must be at least 1'), { status: 400 });
  const cents = await price(item);
  return { item, total_cents: cents * count };
}
