# Written by `make knowledge`, from the sentences in
# kube-scheduler, kube-controller-manager, kube-apiserver, kubelet 1.23.6 and 1.34.3.
>-
  ability ablas able abort aborted about above absence absent absolute absorb abstract accelerator accept acceptable
  accepted accepting accepts access accessed accessible accessing accessor accidental accommodate according account
  accounted accounts accumulator acquire acquired across acting action actions activated activation active actively
  activity actor acts actual actually add added adding addition additional additionally additions addr address addresses
  addressinvalid addressmissing addressmust adds adjust adjusted adjustment admin administrator administrators admission
  admit admitted admitting adopt advance advertised affect affected affects affinity after again against age agent
  agents aggregate aggregated aggregation aggregator agnostic agree alapack alarm algorithm algorithms alias aliases
  align aligned alignment alive alives all alloc allocatable allocate allocated allocating allocation allocations
  allocator alloted allotted allow allowed allowing allows alone along alpha alphabet alphabetic alphabetical
  alphanumeric already also alternate alternative alternatively although always ambiguity ambiguous among amount an
  analogous anchor anchors and annotation annotations anonymous another answer anti any anything ap api apiserver app
  apparmor appear appearance appears applicable application applications applied applies apply applying approach
  approaches appropriate approval approve approved approving arbitrary architecture are areafailed arena arg args
  argument arguments around array arrays arrival arrived artifact as ascending ascension asked aspects assert assertion
  assign assigned assigning assignment assignments assist associated associative assume assumed assumes assuming assured
  async asynchronously at atomic atommalformed attach attached attacher attaching attachment attachments attack attempt
  attempted attempting attempts attest attr attribute attributes audience audiences audit audited auth authenticate
  authenticated authenticating authentication authenticator authorities authority authorization authorize authorized
  authorizer authorizing auto automatic automatically autoscaler autoscaling auxiliary availability available
  availableno average averaged avoid avoids awaiting aware away aws azure back backed backend backends background
  backing backoff backsteps backward backwards bad bag baggage balancer balancerno balancers balancing band bandwidth
  barrier base based bash basic basis batch batches batching bblas be bearer became because become becomes becoming been
  before begin beginning begins behaves behavior behaviour behind being belong belonging belongs below besides best beta
  better between beyond bidi big bigemptied bigger binaries binary binaryno bind binder binderstls binding bindings
  binds bit bits blackholed blacklist blank blapack blkid blob block blocked blocking blocks bodies body bogus bookmark
  bookmarks bool boolean bools boot bootstrap borrow borrowing both bound boundary bounds bp break breaks bridge brief
  broadcasting broken btrfs bubble bucket budget buffer buffered buffers bufio bug build builder building built bulk
  bundle burst bursty but by bypassing byte bytes ca cache cached cacheno cacher caches caching cadvisor calculate
  calculated calculating calculation calculations call called caller calling calls can canary cancel canceled canceling
  cancellation cancelling candidate candidates cannot canonical cap capabilities capability capacities capacity caps
  capture captures card cardinality care cares carp carried case cases cast castogscanstatus categoriesproto categorized
  category catmsg cause caused causes causing cbor cdrom cel ceph cephfs cert certain certificate certificateno
  certificates certification certs cgo cgroup cgroups chain chains challenge chan change changed changes changing
  channel char character characters chars charset check checked checking checkmarks checkpoint checks child children
  choices choose chooses choosing chose chosen chunk chunked cidr cidrs cinder cipher claim claimed claims clapack class
  classes classification clause clean cleaned cleaner cleaning cleanup clear cleared clearing client clients clock clone
  close closed closing closure cloud cluster clusters cmd cni code codec codes collect collected collecting collection
  collector collectorno collides collision collisions colon colons color column columns combination combine combined
  come coming comma command commands commas comment comments commit common communicate communicating comp compact
  compacted comparable compare compared comparer comparing comparison compatibility compatible compilation compile
  compiled compiler compiling complete completed completely completes completing completion completions complex
  complexity comply component components composition comprehension compress compressed compressible compression
  compressor computation compute computed concat concatenated concatenation concerns concrete concurrency concurrent
  concurrently condition conditional conditionally conditions conf config configmap configs configurable configuration
  configurations configure configured configures configuring confirm conflict conflicting conflicts conform conn connect
  connected connecting connection connections connectivity conntrack consecutive consider consideration considered
  considering considers consist consistency consistent consisting consists constant constrained constraint constraints
  construct constructing construction consult consulted consumable consume consumed consumer consumers consumes
  consuming consumption contact contacted contacting contain contained container containerd containerfs containers
  containing contains contended contending content contention contents context contextno contexts continue continued
  continuing continuously control controlled controller controllererror controllerno controllers controls convenience
  conversion convert converted converter convertible converting cookie coordinated coordinates coordination copied
  copies copy core cores correct corrected correctly correctness correspond corresponding corresponds corrupt corrupted
  corruption cost could count counted counter counters counting country counts cpu cpus cpuset crashes creatable create
  created creates creating creation creations credential credentials credit creds cri criteria criterion critical cron
  crossed cryptographic csi csr ctx cumulative cur current currently cursor curve curves custom customized cword cycle
  cycles daemon daemons daemonset dangling data database datacenter datacenters datano dataset datastore datastores date
  day dbus de dead deadline deal debug debugging decide decimal decision decisions declaration declarative declared
  declares declaring decode decoded decoder decoding decompression decompressor decrease decreasing decremented
  decrementing decrypt decrypting decryption dedicated deduced dedup deep default defaulted defaulting defaults defer
  deferreturnmissing define defined defines defining definition definitions degree delay delayed delegate delegated
  delegating deletable delete deleted deletedno deleter deletes deleteunexpected deleting deletion delimiter delta
  deltas denied denotes deny denying depend dependency dependent dependents depending depends deploy deployed deployment
  deployments deprecated deprecation depth dereferenceinvalid derive derived desc describe described describes
  describing description descriptions descriptor descriptors deserialize designed desired despite destination
  destinations destroy detach detached detaching detail detailed details detect detected detecting detection determine
  determined determines determining deterministic developer development device deviceno devices dial dialer dialing
  dictate did diff differ difference different differs digest digit digits dimension dir direct direction directive
  directives directly directories directory dirs disable disabled disables disabling disallowed discard discarded
  discarding disconnect disconnectedhttp discover discovered discovery discoverydb discretion discriminator disk disks
  dispatch dispatched dispatching display displayed displaying disregard disrupt disrupted disruption disruptions
  distinct distinguish distinguisher distribute distributed distribution divided dividing divisible division dmsetup dns
  do doc docker dockershim docs document documentation documents does doing domain domains done dot dots double doubles
  down downgrade downward drain drained draining drive driver drivers drop dropin dropped dropping dry dst dsw du dual
  due dummy dumper duplicate duplicated duplicates duration during dynamic dynamically each eagerly earlier early easy
  ebtables effect effective effectively effects effort egress either elapsed election elem element elements eligible
  elliptic else email embedded emitted emitter empty emptyno emulate emulated emulation enable enabled enables enabling
  enacted enclosing encode encoded encoder encodes encoding encodinginvalid encodings encountered encounters encrypt
  encrypted encryption end ended ending endpoint endpoints ends enforce enforced enforcement enforcements enforcing
  engine enough enqueue enqueued ensure ensurer ensures ensuring enters entire entirely entity entries entropy entry
  enum enumerated env envelope environment environments ephemeral epoch epollctl epollwait equal equality equals
  equivalent err error errored errorno errors escalation escape escaped escaper escapes escaping especially essentially
  estimate estimated estimation etc etcd ethernet etypes eval evaluate evaluated evaluates evaluating evaluation
  evaluator even event eventfd events eventually ever every everything evict evicted eviction evictions ex exact exactly
  example examples exceed exceeded exceeding exceeds except excess excessive exclude excluded exclusions exclusive
  exclusively exec execing executable execute executed executing execution executions exempt exhausted exist existed
  existence existing exists exit exited exiting exits exp expand expanded expanding expansion expect expectation
  expectations expected expecting expects experimental expiration expire expired expires expiry explicit explicitly
  explode exponent exponential export exported exporter expose exposed exposes exposing exposure expr express expressed
  expression expressions ext extended extender extenders extension extensions extensiontls extention external externally
  extra extract extracted extracting extraneous extremely factor factors factory fail failed failedinvalid failedruntime
  failing fails failure failures fairness fall fallback falling falls false families family faster fatal fault favor fc
  fd fds feasible feature features fetch fetching few fewer fibre field fields file fileds filename fileno files
  filesystem fileunable fill filled filling fills filter filtered filtering filters final finalize finalizer finalizers
  find finding finds fine finish finished finishes firewall first fish fit five fix fixed fixing fixture flag flags
  flapack flate flex flexible flight float floating flocker floppy flow flows flush fmt folder follow followed following
  follows font for forbidden force forced forcibly forcing foreground form format formatinvalid formatno formats
  formatted formatting former forward forwarded forwarding found foundinvalid foundno four fraction fractional fractions
  frame frameinvalid framer frames free freed freezer frequency frequently fresh from frontend fs fsnotify fstype
  fulfilled fulfilling full fully func function functionality functions fungible further fuse future fwmark gain garbage
  gate gates gather gathering gauge gc gcdata gce gcp gcphase general generally generate generated generates generating
  generation generator generic get gets getter getting gid gids git give given gives giving glob global globals globs
  glusterfs go goaway goes going golang gone good google goroutine goroutineno goroutines got governs govmomi gpu grace
  graceful gracefully grant granted graph great greater greeting group grouped groups grow growth grpc gt guarantee
  guaranteed guarantees guidance gvk gvr gzip had hairpin half hand handle handled handler handlers handles handling
  handoffproto handshake happen happened happens hard hardware has hash hashed have having head header headers health
  healthy healthz heap heartbeat held hello help helpful helps hence here hex hexadecimal hidden hides hierarchy high
  higher highest highly hijack hijacked hijacker hijacking hint hints histogram historical history hit hits hlapack hold
  holder holding holds home homologous honor honored hook hooks hop horizontal host hosting hostname hostno hosts hour
  hours housekeeping how however hs http https huge hugepage human hyphen hyphens id identical identification identified
  identifier identifiers identifies identify identifying identities identity idinvalid idle if iface ignorable ignore
  ignored ignores ignoring illegal image imagefs images imbalanced immediate immediately immutable impact impersonating
  impersonation implement implementation implementations implemented implementing implements implicit implicitly implies
  important impossible impractically in inactive inbound include included includes including inclusive incoming
  incomparable incompatible incomplete inconsistency inconsistent incorrect incorrectly increase increased increases
  increasing increment incremented increments indent indentation independent index indexed indexer indexes indicate
  indicated indicates indicating indicator indices indirection individual individually inefficient ineligible infeasible
  infinity inflight info infono information informational informer informers infos ingress ingresses inherit inhibit
  inhibitor init initial initialization initialize initialized initializing initially initiated initiator injected
  inline inlined inner inode inodes inotify input inputs insecure insert inserted inserting inside inspect inspecting
  install installed installing instance instanceno instances instantiate instantiation instantly instead instruction
  instructions instructs insufficient int integer integers integrate integration intended intent intents inter interact
  interested interface interfaceno interfaces intermediate intermediates internal internally interpret interpretation
  interpreted intersected interval intervals intninvalid into introduce introduced introspection ints invalid invariant
  invocation invocations invoke invoked invoker invoking involve involving inwhile ioctl ip ipaddress ipam ips iptables
  ipvs iqn irrelevant is iscsi islands isolate isolation issue issued issuer issuers issues issuing it itabinvalid item
  items iterable iteration iteratorreflect its itself jan job jobs join joined json jumped jumps just jwt karatsuba keep
  kept kernel key keyring keys kill killed killing kind kindinvalid kinds klog kms kmsg know knowledge known knows kube
  kubeconfig kubectl kubelet kubelets kubernetes label labeled labels labelsno lack lacks large larger largest last late
  latencies latency later latest latitudemust latter layout lazy lb lead leader leadership leading leaf leaked learn
  learner lease leases least leave leaving led left legacy legal len length lengthinvalid lengthno lengthsinvalid
  lengthsmissing lengthsmultiple lenient less let letter letters level levels lexicographically lfnode library lifecycle
  lifetime like likely likewise limit limitation limited limiter limiting limits line linearizableproto lineno lines
  lingering link linked linker linkstoo linux list listed listen listener listeners listening lister listing lists
  literal live liveness load loadbalance loadbalancer loaded loading local locale localhost locally locals locate
  located location lock locked lockedmindex locks log logged logging logic logical login logind logrus logs long longer
  longest longno look looked looking looks lookup lookups loop loopback lose loses lost low lower lowercase lowered
  lowest lr lsattr lun luns machine machines macro macros macs made magic mail main maintain maintenance major make
  makes making malformed malloc man manage managed management manager managerfailed managers manages managing mandatory
  manifest manipulate manipulating manner mantissa manual manually many map mapped mapping mappings maps mark marked
  marking markroot marks marshal marshaling marshalling mask masked masking master masterresumptionexp mat match matched
  matchedno matcher matches matching matrixmat matter max maximal maximum maxpc may maybe mcache mcall mean meaning
  meaningful means meant measure measured measurements measuring mechanism media medium meet meets megabytes member
  members membership memberships memcg memory merge merged merging message messages messagetls messaging met meta
  metadata metadatafc meter method methods metric metrics micro middle might migratable migrate migrated migrating
  migration migrator milliseconds mime min minimal minimally minimum minor minute minutes minwidth mirror mirrored
  mirroring misbehavingserver misconfigured misformatted mismatch mismatched mismatches mismatching miss missed misses
  missing missingadal missingallgadd mistakenly misuse mix mixed mixin mixing mkdir mlapack mmap mnt mo mod mode modea
  model models modes modification modifications modified modifies modify modifying module modulus moment mon monitor
  monitoring monitors monotonically month more most mount mounted mounter mounting mountpoint mounts move moved moving
  ms mspan much multibyte multicast multipart multipath multiple multiplied must mutable mutate mutated mutating
  mutation mutations mutex mutual mutually mvcc naamay name named nameerror nameinvalid nameno names namespace
  namespaced namespaces nano nanos nat native nbd necessary need needed needs negative negotiate negotiation neither
  nested nesting nests net netpoll network never new newer newest newly next nfc nftables nic nil nilat nilcannot
  nilinvalid nilno nistec no node nodes nominal nominated non nonce none noop nor normal normalize normalized normally
  noswap not notation note nothing notice notification notify notinheap now nowa nr nsenter null num number
  numberinvalid numbermust numbers numerator numeric numerical obj object objecta objectinvalid objectno objects
  observation observations observed observes observing obsolete obtain obtained obtaining occupied occupying occur
  occurred occurrence octal octet odd of off offer offered officially offset often oidc ok old older omit omits omitted
  omitting on once one oneof ones online only onlymust onto oom op opaque opaquely opcode open openapi opened opening
  openstack operate operating operation operations operator operators opportunity opposite opt optimal option optional
  optionally options opts or order ordered ordering ordinal organization organized origin original orphan orphaned os
  other others otherwise otlp our out outdated outer output outside over overcommitable overflow overflows overhead
  overlap overlapping overlaps overload overridden override overrides own owned owner ownership owning package packed
  packet packets pad padding page pages pagination pair pairs panic panicked parallel parallelism param parameter
  parameters params parent parenthetical parse parsed parser parsing part partial partially particular partition
  partitioned partitions parts party pass passed passes passing password past patch patched patches patching path
  pathmust paths pattern patterns pause paused payload pbm pc pdb peer pending per percent percentage perf perform
  performance performed performing perhaps period periodic periodically periods perl permanently permission permissions
  permit permitted permittedno persist persisted persistent persisting phase phases photon physical pick picked picking
  pid pids pieces pin ping pinned pinning pip pipe place placed places placing plain plane planned platform please
  plugin plugins plural pod podfailed podno pods podsno point pointed pointer pointers pointing points policies policy
  poll polldescruntime polling polynomial pool poolno pools pop populate populated populates populating populator port
  portal portion ports portworx pos positive possible possibly post posting potential potentially power ppreempt
  precedence precise precision precondition preconditions pred predicate predicates preempt preempted preempting
  preemption preemptor preempts preface prefer preference preferred prefix prefixed prefixes prepare prepared preparing
  presence present presented preservation preserved preserves press pressure pretty prevent prevents previous previously
  primarily primary prime primes primitive principal print printed printer printing prints prior priorities prioritize
  prioritized priority private privilege privileged privileges probably probe probed probes probing problem problems
  proc proceed proceeding process processed processes processesno processing processor procfs procs produce produced
  produces profile profiler profiles profiling program programmatic programmer programming programs progress progressno
  project projected projecting projection promiscuous prompt proof propagate propagated propagation proper properly
  properties property props protection proto protobuf protocol protocolno protocols provide provided providedno provider
  providerno providers provides providing provision provisioned provisioner provisioning proxy proxying prune pruned
  pruning pseudo pstartm ptr public publish published publisher pull pulled pulling pulls punycode purpose purposes push
  put putting putunexpected pv pvc pvetcdserver pvpv pvreflect qlapack qos qs qualified qualifier quality quantatity
  quantity queried queries query querying question queue queued queues queuing quickly quobyte quota quotas quoted
  quoteinvalid quotemissing quotes race rados ran rand random randomized randomly range rangelapack rangemakeslice
  rangeruntime ranges rangethe ranking rate rather ratio raw rbd reach reached reaches reaching react read readable
  reader readiness reading reads ready readyz real realm reason reasons reassign reboot receive received receiver
  receiving recent recently recipient reclaim reclaims recognise recognition recognize recognized recommend
  recommendation recommendations recommended reconcile reconciler reconciliation reconciling reconfiguration reconstruct
  reconstructed reconstructing reconstruction record recorded recording records recovered recovery recreate recreated
  recreating recreation recursion recursive recursively recv recyclable recycle recycled recycler recycling redefinition
  redirect redirected redirects rediscover reduce ref refer reference referenced referenceno references referencing
  referent referred referring refers reflect reflects refresh refreshed refreshing regarding regardless regeneration
  regex regexp region regional regions register registered registering registers registration registrations registries
  registry regular reinvoked reject rejected rejecting rejection rejects related relates relationship relative release
  released releases releasing relevant relies relisting reload reloading relocation rely relying remain remaining
  remains remote removal remove removed removes removing rename renegotiation renegotiationno renew renewal renewed
  renewing reopen reorder reordered repair repairingthe repeat repeated repeatedly repetition replace replaced
  replacement replacements replaces replica replicas replicated replication replied reply repo report reported reporter
  reporting reports repository represent representation represented representing represents republic request requested
  requestedno requestfailed requesting requestno requests requeue requeuing require required requirement requirements
  requires rescale resctrl reseed reservation reservations reserve reserved reset resets resetting resize resized
  resizer resizes resizing resolution resolutions resolv resolve resolved resolver resolving resource resources
  respected respectively respond responded response responses responsesno responsibility responsible responsive rest
  restart restarted restarting restarts restful restore restored restrict restricted restriction restrictions result
  resulted resulting resultmultihop results resumed resync retain retained retention retried retries retrieve retrieved
  retrieving retroactive retry retrying return returned returnedno returning returns reuse reused reusing review
  revision revisions rewind rewrite right risk rlimit role roles rollback rolling root rootfs roots rotate rotated
  rotation round rounded rounding routable route routed routes routing row rpc rsa rule rules run runc rune runnable
  runner running runq runs runtime safe safest salt same sample samples sandbox sandboxes sandwich satisfied satisfies
  satisfy save saved saving scalability scalar scale scaled scaling scan scanning scavenger scenarios schedulable
  schedule scheduled scheduler schedulers schedules scheduling schema schemas scheme schemes scope scoped scopes scoping
  score scored scores scoring scrapes script scrubber scsi search searchesproto searching seats seccomp second secondary
  seconds secret secretbox secretcannot secrets section sector secure securely security see seed seeing seek seen
  segment segments select selected selecting selection selector selectors selects self selinux semantic semantics
  semaphore semaphores semicolon semver send sending sends sense sensitive sent sep separate separated separately
  separator sequence sequenceinvalid sequences serial serializable serialization serialize serialized serializer
  serializers serializing series serivceaccount serve served server serverno servers serves service serviceaccount
  services serving session sessions set setctty setinvalid setmust setproto sets setting settings setup several severity
  sgcno shall shape shaper sharding share shared shares sharing shell shift short shortened shortening shorter shortest
  shorthand should show showing shown shows shuffle shut shutdown shutting side sidecar sign signal signals signature
  signatures signed signer signers significant significantly signing signsproto silently similar similarly simple
  simplified simplify simply simulated simultaneously since single singleton singular sink situation size sizeinvalid
  sizes skew skip skipped skipping skips slash slashes sleep slice sliced slices slicesno slightly slot slow small
  smaller smallest smaps snapshot snapshots so social socket socketcannot sockets soft some something sooner sort sorted
  sorting source sourced sources sp space spaceno spaces span spare spdelta spdy spec special specials specific
  specifically specification specifications specified specifiedat specifiedmust specifiedno specifies specify specifying
  specs speed spent spinning split splitting spread spreading spurious square src stability stabilization stable stack
  stacks stage stages staging stale standalone standard stanza start started starting starts startup stat state stateful
  statefulset stateinvalid statement statements states statfs static statistic statistics stats status statusz stay
  stays stderr stdin stdout step still stop stopped stops storage storageos store stored stores storing strategic
  strategies strategy stream streaming streams strict strictly string stringinvalid stringmust stringno strings strip
  stripped struct structs structural structure structured structures stub stuck style sub subdomain subject subjects
  submitted subnet subnets subpath subrequest subrequests subresource subresources subsequent subset succeed succeeded
  succeeds success successes successful successfully successive such sudog sufficient suffix suggest suggested suggests
  suitable suite suites sum summary superfluous supplemental supplied supply support supported supportedinvalid supports
  supposed sure surge surrogate surrounding suspend suspended suspiciously swagger swap swappiness sweep sweepgen switch
  switched switches switching symbol symbolic symbols symlink symlinks symmetric sync synced synchronizing syncing
  syncno syncs synctest syntax synthetic sys sysctl sysctls system systemd systems tab table tables tabular tag tagged
  tags tagsno tail taint tainted taints take taken takes taking target targeted targets task tasks taulapack tbs tcp
  teardown tells temp template temporarily temporary tenant term terminal terminate terminated terminating termination
  terms test testing text than that the their them themselves then there therefore these they thin things third this
  those though thread threads three threshold thresholds throttle throttled throttling through thumbprint thus ticket
  tier till time timed timeout timer times timestamp timing tiny tlapack tls tmpfs to toarray today together token
  tokeninvalid tokens tolerance tolerate tolerated tolerates toleration tolerations tombstone too took tool tools top
  topologies topology toproto torn total touch towards trace traceno tracer traces tracing track tracked tracker
  tracking tracks traffic trafficc traffics trailer trailing traits transcode transfer transform transformation
  transformed transformer transformers transforms transient transition transitioned transitioning transitions translate
  translated translating translation transport traverse treat treated treating treats tree triangular tried tries
  trigger triggered triggering triggers tristan trivially true trump truncate truncated truncating truncation trust try
  trying ts ttl tty tune tunneling tuple turn turned turning turns twice two txn type typecannot typed typeinvalid
  typeno typeproto types typeunexpected typeunknown typical typically udevadm udp uid uids uint uints ulapack ulimit
  unable unaddressable unaligned unary unauthenticated unavailable unblock unbound uncertain unchanged unchecked
  unclosed uncomparable unconstrained uncounted undefined under underlying understand understood undesired unencrypted
  unescape unescaped unexpected unexpectedly unexported unfinished unformatted unhandled unhealthy unicast unicode
  unified unimplemented uninitialized union unique uniquely unit unix unknown unless unlimited unlock unlocked unmanaged
  unmap unmarked unmarshal unmarshaling unmarshalling unmatched unmet unmount unmounted unmounter unmounting unoffered
  unpaired unparseable unprefixed unprotected unquoted unreachable unreachableno unready unreasonably unrecognized
  unregistered unrelated unrequested unresponsive unresponsiveness unsafe unschedulable unscheduled unseen unset
  unsigned unspecified unstructured unsupported unsuspended unswept untagged until untolerated untrusted untyped unused
  unversioned unwanted unwind unwrap up update updated updateno updates updating upfailed upgrade upgraded upgrading
  upon upper upscale upthe uri url urls urn us usable usage usages use used useful user userid username users uses using
  usual usually utility utilization utilized uuid valid validate validated validates validating validation validations
  validator validity value valuea valued valuegob valuein valueinvalid valuelapack valueno valueproto values var
  variable variables varint various vc vec vector vendor verb verbosity verbs verification verified verifier verify
  verifying version versioned versioning versions versionsno very vhd via viable victim victims view violate
  violatedprocess violates virtual visibility visible visual vlapack vm vmodule vmss volume volumes vs vsphere
  vulnerable wait waited waiter waiting waitlinkruntime wake wakeup want wanted wants warn warning warnings was watch
  watchdog watcher watchers watches watching way ways we weak web webhook webhooks webhookspv websocket weight weights
  well went were what when whencecannot whenceinvalid where whether which while whitelist whitespace who whole whose why
  wide wilapack wildcard will window windows wire wiretype wishes with within without wktpointer wlapack word words work
  worker workers working workload workloads works world would wrapped wrapper wrapping writable write writer writes
  writing written wrlapack wrong wrote wwids wwn xlapack xml yaml year yet ylapack you your zero zeroecdsa zerono zeros
  zfs zip zone zoned zonepv zones zsh
