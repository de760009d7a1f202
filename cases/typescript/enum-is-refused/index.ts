console.log('unreachable');
enum Colour { Red }
