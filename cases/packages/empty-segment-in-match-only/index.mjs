await import('#any//name.txt');
