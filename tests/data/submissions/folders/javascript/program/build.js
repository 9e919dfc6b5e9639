module.exports = (n) => require("./main").known[n];

if (require.main === module) console.log("a demonstration");
