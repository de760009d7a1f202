console.log('shapes runs');
export interface Shape {}
type Size = number;
const unit: Size = 1;
export { type Size, unit };
export default interface Main {}
