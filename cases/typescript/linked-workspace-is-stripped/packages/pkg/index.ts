export { default } from '#size';
