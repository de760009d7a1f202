console.log(new ShadowRealm().evaluate('globalThis.mark = "inside"'), typeof mark);
