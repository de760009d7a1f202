import './lib/greet';
