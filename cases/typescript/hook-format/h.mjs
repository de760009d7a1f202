export const load=(u,c,n)=>u=='v:m'?{format:'module-typescript',source:'export const x: number=1',shortCircuit:true}:n(u,c);
