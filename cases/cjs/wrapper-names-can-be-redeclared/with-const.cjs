const module = {};
