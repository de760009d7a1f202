// Only legal inside a function.
return;
