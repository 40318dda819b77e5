// Runs before DSH in Node for Windows.
/* global process */

// Wine refuses the keep-alive option, and Node would then drop the connection.
process.binding('tcp_wrap').TCP.prototype.setKeepAlive = () => 0
// Wine sets the user's home folder itself, whatever it was given.
process.env.USERPROFILE = process.env.TEST_USER_HOME ?? process.env.USERPROFILE
