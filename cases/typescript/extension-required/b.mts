declare global { var z: 1 }
export declare const q: 1; export default abstract class B<T> {}
