import data from './data.json' with { type: 'json' };

export default await data;
