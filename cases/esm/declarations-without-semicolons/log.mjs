export const log = console.log
export const from = 'from', as = 'as'
