enum Colour {
  Red,
}
