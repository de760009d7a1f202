declare const injected: string;
declare function external(): void;
declare class Remote {}
declare enum Level { Low }
declare module 'other' {}
declare global {}
namespace Types {
  export type Id = string;
}
console.log(typeof injected, typeof external, typeof Remote, typeof Level, typeof Types);
