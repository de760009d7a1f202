for (const delay of [-5, -6, NaN, 'soon', undefined, '1']) setTimeout(() => console.log(delay), delay);
