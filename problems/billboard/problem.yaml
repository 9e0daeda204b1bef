name: Strange Billboard
uuid: 0d60118d-ddb4-4509-96d2-d9a5cb788a77
source: Retold from CERC 2007
license: permission
rights_owner: The fewest authors
limits:
  memory: 64
