export const unit = 'px';
export function make(text) { return new Error(text); }
