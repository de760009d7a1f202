const value = 1;
export { value as 'kebab-case', value as if, value as '', value as __proto__, value as 'é', value as Z };
