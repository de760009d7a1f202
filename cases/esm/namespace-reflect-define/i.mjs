import * as ns from './a.mjs';
for (const d of [{}, {value:1}, {value:2}, {writable:false}, {enumerable:true,configurable:false}, {get(){}}]) console.log(Reflect.defineProperty(ns,'x',d));
console.log(Reflect.setPrototypeOf(ns,null), Reflect.deleteProperty(ns,'y'));
for (const f of [()=>Object.freeze(ns), ()=>{delete ns.x}, ()=>{ns.y=1}, ()=>{Object.create(ns).x=3}]) try { f(); console.log('ok') } catch(e) { console.log(e.name,e.message) }
