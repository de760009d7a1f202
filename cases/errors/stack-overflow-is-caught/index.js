function attempt(label, action) {
  try {
    action();
  } catch (error) {
    console.log(label, error instanceof RangeError, error.message);
  } finally {
    console.log('finally');
  }
}

const recurse = () => recurse() + 1;
attempt('call', recurse);
attempt('getter', () => ({ get self() { return this.self; } }).self);
setTimeout(() => attempt('timer', recurse));
