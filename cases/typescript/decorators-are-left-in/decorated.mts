const sealed = (target: unknown) => target;

@sealed
class Box {}
