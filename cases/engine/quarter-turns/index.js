for (const degrees of [0, 30, 45, 60, 90, 180, 270, 360, -90, 720]) {
  const angle = degrees * Math.PI / 180;
  console.log(degrees, Math.sin(angle), Math.cos(angle), Math.tan(angle));
}
