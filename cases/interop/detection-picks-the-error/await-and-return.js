await 1;
return;
