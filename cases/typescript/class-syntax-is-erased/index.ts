abstract class Base<T> implements Iterable<T> {
  [key: string]: unknown;
  abstract size: number;
  declare hidden: string;
  protected readonly kept?: T;
  private static count: number = 0;
  abstract describe(): string;
  public *[Symbol.iterator](): Iterator<T> {}
}
class Box extends Base<number> {
  size!: number;
  override describe(): string;
  override describe(prefix?: string): string {
    return `${prefix}`;
  }
}
console.log(new Box(), Base, Object.getOwnPropertyNames(Base.prototype), new Box().describe());
