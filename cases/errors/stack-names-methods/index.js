const caller = () => console.log(new Error().stack.split('\n')[2]);

class Cart {
  constructor() { caller(); }
  add() { caller(); }
  static empty() { caller(); }
}
const cart = new Cart();
cart.add();
Cart.empty();
const tools = { run() { caller(); }, alias: function original() { caller(); } };
tools.run();
tools.alias();
tools.run.call(tools);
exports.helper = () => caller();
exports.helper();
caller();
