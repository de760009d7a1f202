const label = 'before'
import { log, from, as as of } from './log.mjs'
[1, 2].forEach((n) => log(label, n))
export default function () {}
(() => log('not a call of the default export'))()
const copy = from
log(copy, of)
export { copy }
`template`
