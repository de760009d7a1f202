const size: = 1;
