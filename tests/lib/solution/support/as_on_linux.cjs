// Many solutions read stdin only if the platform is Linux, as BOJ's is, and otherwise a local file.
Object.defineProperty(process, 'platform', {value: 'linux'});

// BOJ has no package.json, so a script is CommonJS whatever "type" the folders above it declare.
const fs = require('fs');
const Module = require('module');
require.extensions['.js'] = (script, path) => script._compile(fs.readFileSync(path, 'utf8'), path);
Module.runMain = () => Module._load(process.argv[1], null, true);
