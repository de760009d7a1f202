function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const direct = () => direct() + 1;
const mapped = () => [1].map(mapped);
const object = {
  get self() {
    return this.self;
  },
};
attempt(direct);
attempt(mapped);
attempt(() => object.self);
