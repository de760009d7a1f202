import './member.mjs';

throw new Error('root failed');
