// The first script has fflate for the hand-in's code, and a bundler keeps all that is used of one module together.
// The query makes a second module, so that reading zip files loads with the marks.
declare module 'fflate/browser?copy' {
  export * from 'fflate/browser';
}
