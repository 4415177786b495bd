// Many solutions read stdin only if the platform is Linux, as BOJ's is, and otherwise a local file.
Object.defineProperty(process, 'platform', {value: 'linux'});

// BOJ has no package.json, so a script is CommonJS whatever "type" the folders above it declare.
const fs = require('fs');
const Module = require('module');
const vm = require('vm');
require.extensions['.js'] = (script, path) => {
  const code = fs.readFileSync(path, 'utf8');
  // This throws the syntax error after which a newer Node would try it as an ES module.
  vm.compileFunction(code, ['exports', 'require', 'module', '__filename', '__dirname'], {filename: path});
  script._compile(code, path);
};
Module.runMain = () => Module._load(process.argv[1], null, true);
