const log = console.log
type Between = string
(() => log('after a type'))()
const value = 1 as number
interface Gap {}
[value].forEach((item) => log(item))
const arrow = (text: string): Array<
  string
> => [text]
function make() {
  return <
    T
  >(item: T) => item
}
log(arrow('a'), make()('b'))
