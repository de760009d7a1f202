export default class extends Map {}
