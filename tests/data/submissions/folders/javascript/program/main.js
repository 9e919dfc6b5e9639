exports.known = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];

if (require.main === module) {
  console.log(require("./build")(Number(require("fs").readFileSync(0))));
}
