export default function state() {}
state = 'new';
