for (const s of ['./a','./a.js','./a.ts','./b.mts','./c.mts']) try{console.log(require(s))}catch(e){console.log(e.name,e.code)}
