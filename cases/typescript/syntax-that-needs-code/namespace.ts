namespace Values {
  export const a = 1;
}
