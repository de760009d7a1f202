globalThis.runs = (globalThis.runs ?? 0) + 1;
export default `${runs} ${import.meta.url.split('/').pop()}`;
