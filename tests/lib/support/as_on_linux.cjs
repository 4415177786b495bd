// Many solutions read stdin only if the platform is Linux, as BOJ's is, and otherwise a local file.
Object.defineProperty(process, 'platform', {value: 'linux'});
