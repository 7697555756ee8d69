command-verify = Recompute a result, and get its record to check for yourself
command-verify-id = The record's id or hash, from under the result

verify-valid = ✅ The record is valid
verify-invalid = ❌ The record is not valid
verify-other-hash = its hash is not the posted one, { $hash }
verify-yourself = Check it without this bot: `croupier verify { $file }`
verify-too-large = The record's file is larger than this server lets me upload.
