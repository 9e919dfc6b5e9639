module.exports = { identity: (n) => n };
