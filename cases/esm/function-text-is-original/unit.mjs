export const unit = 'px';
export default function () { return unit; }
