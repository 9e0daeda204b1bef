import load from "./fewest.js";
import { serve } from "./serve.js";

const handle = serve(load(), (reply) => self.postMessage(reply));
self.onmessage = ({ data }) => handle(data);
