/** Says at the end of a run which tests it left out. */
export function teardown() {
  if (!process.env.TILEWISE_DATA) {
    console.log("Left out the tests on reference data. Set TILEWISE_DATA to its folder to run them.");
  }
}
