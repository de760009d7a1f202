const frames = (error, count) => error.stack.split('\n').slice(0, count + 1).join('\n');

class AppError extends Error {
  constructor(message) {
    super(message);
    this.name = this.constructor.name;
  }
}
class NotFound extends AppError {}

function Legacy(message) {
  this.message = message;
  Error.captureStackTrace(this, this.constructor);
}
Object.setPrototypeOf(Legacy.prototype, Error.prototype);

function create() {
  return [new AppError('a'), new NotFound('b'), new Legacy('c')];
}
for (const error of create()) console.log(frames(error, 1), error instanceof Error);
